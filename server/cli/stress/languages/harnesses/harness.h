/* Comes before the user's C file. It includes nothing, so that their globals may have any name. */
#define main puzzled_own_main

/* Weak, so that the harness can tell if it is missing. */
__attribute__((weak)) int solution(int info[], __SIZE_TYPE__ info_len, int **edges,
                                   __SIZE_TYPE__ edges_rows, __SIZE_TYPE__ edges_cols);
