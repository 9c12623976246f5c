// Expressions that other compilers may evaluate differently.
// RUN: %verify -Weval-order %s
// RUN: %verify -Wall %s
// RUN: %hlslspv -T lib_6_6 -fsyntax-only -WX %s

static int counter;
RWStructuredBuffer<int> Data;
int next() { return ++counter; }
int store() { return Data[0] = 1; }
int addCounter(inout int x) { return x += counter; }
void swap(inout int a, inout int b) { int kept = a; a = b; b = kept; }

void dependent(int i, int2 v) {
  v.x = i // expected-note {{the other read is here}}
      + i++; // expected-warning {{the result depends on the order of evaluation: 'i' is written here and read by another operand}}
  v = int2(i--, // expected-warning {{'i' is written here and written by another operand}}
           i = 2); // expected-note {{the other write is here}}
  i = next() // expected-warning {{'counter' is written here}}
    - next(); // expected-note {{inside this call}}
  i = Data[0] + store(); // expected-warning {{'Data' is written here}} expected-note {{read is here}}
  swap(v.x, // expected-warning {{the result depends on this argument being copied in and out: the call also reaches 'v' in another way}}
       v[i]); // expected-note {{the other write is here}}
  addCounter(counter); // expected-warning {{also reaches 'counter'}} expected-note {{the other read is inside this call}}
}

struct Count {
  int value;
  int operator+(int more) { return value + more; }
};

int overloaded(Count count) {
  return count // expected-note {{the other read is here}}
       + count.value++; // expected-warning {{'count' is written here and read by another operand}}
}

void independent(int i, int2 v) {
  v[i++] = next();
  v.x = v.y++ + v.x;
  i = (next(), next());
  i = next() > 0 && next() > 0 ? next() : counter;
  i = i + 1;
  swap(v.x, v.y);
}
