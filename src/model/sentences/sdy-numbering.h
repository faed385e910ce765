/* The numbers that people see for rows and columns. The terminal counts from 0, as the code does;
 * the window counts from 1 unless a preference says otherwise. */
#pragma once

void sdy_set_first_line_number(int first);
int sdy_line_number(int index);
