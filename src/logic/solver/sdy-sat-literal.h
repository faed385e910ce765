#pragma once

/* A literal: twice a variable's number, plus one if it is negated. */
typedef int SdyLit;

enum {
  SDY_LIT_TRUE,
  SDY_LIT_FALSE
};

static inline SdyLit
sdy_lit_not(SdyLit lit)
{
  return lit ^ 1;
}
