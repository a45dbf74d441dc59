#include "solvers/mafia/mafia.h"

#include "solvers/numbers.h"

static int32_t first_too_large(const int32_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (values[i] < -MAFIA_MAX_VALUE || values[i] > MAFIA_MAX_VALUE) {
            return i;
        }
    }
    return NONE;
}

MafiaFault mafia_check_player_count(int32_t player_count) {
    if (player_count < 1) {
        return (MafiaFault){.kind = MAFIA_NO_PLAYERS};
    }
    return (MafiaFault){.kind = player_count > MAFIA_MAX_PLAYERS ? MAFIA_TOO_MANY_PLAYERS
                                                                 : MAFIA_SOUND};
}

MafiaFault mafia_check(const MafiaGame *game) {
    MafiaFault fault = mafia_check_player_count(game->player_count);
    if (fault.kind != MAFIA_SOUND) {
        return fault;
    }
    int32_t player = first_too_large(game->guilt, game->player_count);
    if (player != NONE) {
        return (MafiaFault){.kind = MAFIA_GUILT_TOO_LARGE, .player = player};
    }
    for (int32_t victim = 0; victim < game->player_count; victim++) {
        player = first_too_large(game->reactions[victim], game->player_count);
        if (player != NONE) {
            return (MafiaFault){
                .kind = MAFIA_REACTION_TOO_LARGE, .victim = victim, .player = player};
        }
    }
    bool is_player = game->mafia >= 0 && game->mafia < game->player_count;
    return (MafiaFault){.kind = is_player ? MAFIA_SOUND : MAFIA_NOT_A_PLAYER};
}
