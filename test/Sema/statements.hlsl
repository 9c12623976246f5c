// RUN: %verify %s
void jumps(int n) {
  break; // expected-error {{'break' is not inside a loop or a switch}}
  case 1:; // expected-error {{'case' is not directly inside a switch}}
  switch (n) {
  case 1: // expected-note {{the earlier label is here}}
    continue; // expected-error {{'continue' is not inside a loop}}
  case 2 - 1: // expected-error {{this switch already has a case for 1}}
  default: // expected-note {{the earlier label is here}}
  default: // expected-error {{this switch already has a default}}
    return n; // expected-error {{'jumps' returns void, so it cannot return a value}}
  }
}

int bare() { return; } // expected-error {{'bare' must return a value}}

int oneBranch(int n) {
  if (n)
    return 1;
} // expected-error {{control can reach the end of 'oneBranch' without returning a value}}

int leavesLoop(int n) {
  while (true)
    if (n)
      break;
} // expected-error {{control can reach the end of 'leavesLoop'}}

int noDefault(int n) {
  switch (n) {
  case 0:
    return 1;
  }
} // expected-error {{control can reach the end of 'noDefault'}}

// These always return.
int bothBranches(int n) {
  if (n)
    return 1;
  else
    return 2;
}
int endless(int n) {
  for (;; ++n)
    if (n > 9)
      return n;
}
int withDefault(int n) {
  switch (n) {
  case 0:
  default:
    return 1;
  }
}
int once() {
  do
    return 1;
  while (false);
}
