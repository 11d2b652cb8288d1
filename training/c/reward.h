// What a round's points are worth to a seat: about 0 for a bad round and 1 for a good one.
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

// A guess at the chance to win the game after a round that scores these points. A lead counts for
// more as the limit nears, and the learner expects to do a little better than the others.
static double game_chance(const Table *t, const int *before, const int *points, int seat) {
  int totals[MAX_PLAYERS], unit = t->scoring >= FACE ? 6 : 1;
  for (int each = 0; each < t->players; each++) totals[each] = before[each] + points[each];
  double room = (double)(t->limit - highest(t, totals)) / unit, rivals = 0, margin = 0;
  double luck = sqrt(fmin(fmax(room, 0), 40) / 2.5 + 0.5);
  for (int other = 0; other < t->players; other++) {
    if (other == seat) continue;
    double lead = (t->scoring == CHIPS ? -1.0 : 1.0) * (totals[other] - totals[seat]) / unit;
    rivals += exp(-lead / (2.3 * luck) - 0.25 * luck);
    margin += lead / (t->players - 1);
  }
  // The margin keeps play sensible in a game that is as good as won or lost.
  return (room > 0 ? 1 / (1 + rivals) : win_share(t, totals, seat)) + 0.001 * margin;
}

static float reward(const Table *t, const int *totals, const int *points, int seat) {
  if (t->scoring == QUICK) return win_share(t, points, seat);
  int good[MAX_PLAYERS], bad[MAX_PLAYERS], unit = t->scoring == FACE ? 6 : 1;
  for (int each = 0; each < t->players; each++) {
    bool mine = each == seat, next = each == (seat + 1) % t->players;
    good[each] = t->scoring == CHIPS ? 50 * mine : (t->players == 2 ? 20 : 7) * unit * !mine;
    bad[each] = t->scoring == CHIPS ? 50 * next : 9 * unit * mine;
  }
  double low = game_chance(t, totals, bad, seat), high = game_chance(t, totals, good, seat);
  return fmin(fmax((game_chance(t, totals, points, seat) - low) / (high - low), -2), 2);
}
