/* The rules, played literally on guilt. Shares no logic with the search. */
#include "solvers/mafia/mafia.h"

#include "solvers/numbers.h"

static int32_t guiltiest(const MafiaGame *game, const MafiaStep *town) {
    int32_t found = NONE;
    for (int32_t player = 0; player < game->player_count; player++) {
        if (town->alive[player] && (found == NONE || town->guilt[player] > town->guilt[found])) {
            found = player;
        }
    }
    return found;
}

MafiaOutcome mafia_replay(const MafiaGame *game, const int32_t *kills, int32_t kill_count,
                          MafiaReplay *replay) {
    MafiaStep town = {0};
    for (int32_t player = 0; player < game->player_count; player++) {
        town.alive[player] = true;
        town.guilt[player] = game->guilt[player];
    }
    replay->nights = replay->step_count = 0;
    for (int32_t living = game->player_count; living > 1 && town.alive[game->mafia]; living--) {
        town.at_night = living % 2 == 0;
        if (town.at_night) {
            if (replay->nights == kill_count) {
                return MAFIA_UNFINISHED;
            }
            town.victim = kills[replay->nights];
            if (town.victim < 0 || town.victim >= game->player_count) {
                return MAFIA_KILLS_NO_PLAYER;
            }
            if (town.victim == game->mafia) {
                return MAFIA_KILLS_ITSELF;
            }
            if (!town.alive[town.victim]) {
                return MAFIA_KILLS_THE_DEAD;
            }
            for (int32_t player = 0; player < game->player_count; player++) {
                town.guilt[player] += game->reactions[town.victim][player];
            }
            replay->nights++;
        } else {
            town.victim = guiltiest(game, &town);
        }
        town.alive[town.victim] = false;
        replay->steps[replay->step_count++] = town;
    }
    if (replay->nights < kill_count) {
        return MAFIA_KILLS_AFTER_THE_END;
    }
    return town.alive[game->mafia] ? MAFIA_WINS : MAFIA_LYNCHED;
}
