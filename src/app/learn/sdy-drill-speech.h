/* What the teacher says in a drill. Its buttons use the actions lesson.*. */
#pragma once

#include "sdy-study.h"
#include "sdy-teacher-card.h"

/* `passed` is the lesson's count of drills passed. */
void sdy_teacher_card_tell_drill(SdyTeacherCard *card, SdyStudy *study, guint passed);
