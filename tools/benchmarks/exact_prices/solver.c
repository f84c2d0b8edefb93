/* Solves a Golf Solitaire deal for a player who cannot see the stock, under the standard rules.
 *
 *   solver RANKS > values
 *
 * RANKS is the deck's 52 ranks in dealing order, as in "Q5J2...". For each of the 17 stocks that the deal passes
 * through, from the full one on, it writes 6^7 floats: the strokes to expect from that tableau if a card is drawn
 * next. A tableau's number is the sum of height[column] * 6^column.
 *
 * It works backward over every tableau and every multiset of ranks that the stock may still hold, 32 stocks at a
 * time, in 16-bit fixed point, which is right to about 0.01. It needs AVX-512 and several GB.
 *
 * The ranks are split in two. The stocks that differ only in their "lane" ranks, and hold as many of those, share a block.
 */
#include <immintrin.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { TABLEAUX = 279936, RANKS = 13, LANES = 32, STROKE = 900, ONE = 32767 };
typedef __m512i Block;
static int step[7], deck[52], held[RANKS], stride[RANKS], lane_ranks, spares;
static unsigned char top[TABLEAUX][8], above[TABLEAUX][8], left[TABLEAUX];
static Block *spare[4096], *after_play[7];

static int count(int stock, int rank) { return stock / stride[rank] % (held[rank] + 1); }
static int in_lanes(int rank) { return lane_ranks >> rank & 1; }

static int cards(int stock, int lanes) {
    int sum = 0;
    for (int r = 0; r < RANKS; r++) sum += in_lanes(r) == lanes ? count(stock, r) : 0;
    return sum;
}

static Block *new_block(void) {
    size_t bytes = TABLEAUX * sizeof(Block);
    Block *block = spares ? spare[--spares] : aligned_alloc(1 << 21, 9 << 21);
    madvise(block, bytes, MADV_HUGEPAGE);
    return memset(block, 0, bytes);
}

static void choose_lane_ranks(void) {
    double most = 0;
    for (int set = 1; set < 1 << RANKS; set++) {
        int ways[22] = {1}, size = 0, stocks = 1, widest = 0;
        for (int r = 0; r < RANKS; r++) {
            if (!(set >> r & 1)) continue;
            size += held[r], stocks *= held[r] + 1;
            for (int n = size; n; n--) for (int k = 1; k <= held[r] && k <= n; k++) ways[n] += ways[n - k];
        }
        for (int n = 0; n <= size; n++) widest = ways[n] > widest ? ways[n] : widest;
        if (widest <= LANES && stocks / (size + 1.0) > most) most = stocks / (size + 1.0), lane_ranks = set;
    }
}

int main(int argc, char **argv) {
    static const char names[] = "A23456789TJQK";
    for (int i = 0; i < 52; i++) deck[i] = strchr(names, argv[1][i]) - names;
    for (int c = 0; c < 7; c++) step[c] = c ? 6 * step[c - 1] : 1, after_play[c] = aligned_alloc(64, 64 * step[c]);
    for (int t = 0; t < TABLEAUX; t++)
        for (int c = 0; c < 7; c++) {
            int height = t / step[c] % 6;
            left[t] += height;
            top[t][c] = height ? deck[c + 7 * (height - 1)] + 1 : 16; /* 16 is beside no rank */
            above[t][c] = height < 5 ? deck[c + 7 * height] + 1 : 16;
        }
    for (int i = 36; i < 52; i++) held[deck[i]]++;
    choose_lane_ranks();
    int stocks[2] = {1, 1}, width[18] = {0};
    for (int r = 0; r < RANKS; r++) stride[r] = stocks[in_lanes(r)], stocks[in_lanes(r)] *= held[r] + 1;
    static int lane_of[4096], in_lane[18][LANES];
    for (int s = 0; s < stocks[1]; s++) in_lane[cards(s, 1)][lane_of[s] = width[cards(s, 1)]++] = s;

    Block *(*value)[18] = calloc(stocks[0], sizeof *value);
    value[0][0] = new_block();
    for (int t = 0; t < TABLEAUX; t++) value[0][0][t] = _mm512_set1_epi16(left[t] * STROKE);
    static float out[17][TABLEAUX];
    int real[2] = {0, 0};
    for (int size = 0; size <= 16; size++) {
        short *row = (short *)value[real[0]][cards(real[1], 1)] + lane_of[real[1]];
        for (int t = 0; t < TABLEAUX; t++) out[16 - size][t] = row[t * LANES] / (float)STROKE;
        if (size == 16) break;
        real[in_lanes(deck[51 - size])] += stride[deck[51 - size]];
        for (int b = 0; b < stocks[0]; b++) {
            int a = size - cards(b, 0), outer = 0, inner = 0, outer_rank[RANKS], inner_rank[RANKS];
            if (a < 0 || !width[a]) continue;
            Block *here = value[b][a], *target[RANKS], *wider = NULL, chance[RANKS], chances[RANKS], source[RANKS];
            for (int r = 0; r < RANKS; r++)
                if (!in_lanes(r) && count(b, r) < held[r]) {
                    Block **to = &value[b + stride[r]][a];
                    target[outer] = *to = *to ? *to : new_block();
                    chance[outer] = _mm512_set1_epi16((count(b, r) + 1.0) * ONE / (size + 1) + 0.75);
                    outer_rank[outer++] = r + 1;
                } else if (in_lanes(r) && held[r] && width[a + 1]) {
                    short weights[LANES] = {0}, from[LANES] = {0};
                    for (int l = 0; l < width[a + 1]; l++) {
                        int s = in_lane[a + 1][l], n = count(s, r);
                        if (n) weights[l] = 1.0 * n * ONE / (size + 1) + 0.75, from[l] = lane_of[s - stride[r]];
                    }
                    wider = value[b][a + 1] = value[b][a + 1] ? value[b][a + 1] : new_block();
                    chances[inner] = _mm512_loadu_si512(weights), source[inner] = _mm512_loadu_si512(from);
                    inner_rank[inner++] = r + 1;
                }
            int at[7] = {0};
            Block best[18] = {0}; /* by the waste's rank, from 1 */
            for (int t = 0; t < TABLEAUX; t++) {
                for (int r = 1; r <= RANKS; r++) best[r] = here[t];
                for (int c = 0; c < 7; c++) {
                    Block played = after_play[c][at[c]], *beside = best + top[t][c];
                    beside[-1] = _mm512_min_epi16(beside[-1], played), beside[1] = _mm512_min_epi16(beside[1], played);
                }
                for (int c = 0; c < 7; c++) after_play[c][at[c]] = best[above[t][c]], at[c] = at[c] + 1 < step[c] ? at[c] + 1 : 0;
                for (int i = 0; i < outer; i++) target[i][t] = _mm512_add_epi16(target[i][t], _mm512_mulhrs_epi16(best[outer_rank[i]], chance[i]));
                for (int i = 0; i < inner; i++)
                    wider[t] = _mm512_add_epi16(wider[t], _mm512_mulhrs_epi16(_mm512_permutexvar_epi16(source[i], best[inner_rank[i]]), chances[i]));
            }
            spare[spares++] = here;
        }
    }
    return fwrite(out, sizeof out, 1, stdout) != 1;
}
