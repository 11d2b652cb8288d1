// What a round's points are worth to a seat.
#pragma once
#include <math.h>

#include "round.h"

// A seat's part of the win: 1 alone, less in a tie.
static float win_share(const Table *t, const int *totals, int seat) {
  int tied = 0, sign = t->scoring == CHIPS ? -1 : 1;
  for (int other = 0; other < t->players; other++) {
    if (sign * totals[other] < sign * totals[seat]) return 0;
    tied += totals[other] == totals[seat];
  }
  return 1.0 / tied;
}

static int highest(const Table *t, const int *totals) {
  int top = 0;
  for (int seat = 0; seat < t->players; seat++) top = max(top, totals[seat]);
  return top;
}

// The points, in cards' worth, that are left before the limit.
static double room(const Table *t, const int *totals) {
  return (double)(t->limit - highest(t, totals)) / unit(t);
}

// How far chance may yet move the totals: the root of the rounds to come.
static double luck(const Table *t, const int *totals) {
  return sqrt(fmin(fmax(room(t, totals), 0), 40) / 2.5 + 0.5);
}

static double lead(const Table *t, const int *totals, int seat, int other) {
  return (t->scoring == CHIPS ? -1.0 : 1.0) * (totals[other] - totals[seat]) / unit(t);
}

// A guess at the chance to win the game, for a learner that plays a little better than the others.
static double game_chance(const Table *t, const int *totals, int seat) {
  if (room(t, totals) <= 0) return win_share(t, totals, seat);
  double rivals = 0, spread = luck(t, totals);
  for (int other = 0; other < t->players; other++)
    if (other != seat) rivals += exp(-lead(t, totals, seat, other) / (2.3 * spread) - 0.3 * spread);
  return 1 / (1 + rivals);
}

// In a quick game, the win. Otherwise the change in the chance to win the game, measured against
// what a round could change it by, so that every stage of a game teaches about as much.
static float reward(const Table *t, const int *totals, const int *points, int seat) {
  if (t->scoring == QUICK) return win_share(t, points, seat);
  int after[MAX_PLAYERS];
  double margin = 0;
  for (int each = 0; each < t->players; each++) {
    after[each] = totals[each] + points[each];
    margin += lead(t, points, seat, each) / (t->players - 1);
  }
  double before = game_chance(t, totals, seat);
  double stake = fmin(0.15 + 7 * before * (1 - before) / luck(t, totals), 1);
  // The margin keeps play sensible in a game that is as good as won or lost.
  return (game_chance(t, after, seat) - before + 0.002 * fmax(fmin(margin, 30), -30)) / stake;
}
