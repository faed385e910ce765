/* The actions game.*, with their shortcuts: all that a player does to a game but mark squares. */
#pragma once

#include "sdy-attempt.h"
#include "sdy-band-card.h"
#include "sdy-fault-line.h"
#include "sdy-hint-card.h"

/* What the actions work on. All of it is lent. */
typedef struct {
  SdyAttempt *attempt;
  SdyBoard *board;
  SdyHintCard *hint_card;
  SdyBandCard *band_card;
  SdyFaultLine *fault_line;
} SdyGameParts;

/* `parts` must last as long as `page`, which owns the group. */
GActionMap *sdy_offer_game_actions(GtkWidget *page, const SdyGameParts *parts);
void sdy_game_actions_update(GActionMap *actions, SdyAttempt *attempt);
