/* Contest solutions as students write them, each right but for one mistake. `contestant PUZZLE
 * MISTAKE` reads the judge's text; the mistake "none" gives the right solution. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool makes(const char *mistake);

int read_number(void);

/* Stands for an index past an array's end, without the undefined behaviour. */
void crash_if(bool condition);

void run_monkey(void);
void run_mafia(void);
void run_sheep(void);
