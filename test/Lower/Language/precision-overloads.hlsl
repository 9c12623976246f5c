// The name that an argument's type is written with chooses among overloads for one type.
// RUN: %execute -T cs_6_2 -WX
// RUN: %execute -T cs_6_2 -WX -enable-16bit-types
// EXEC: expect Out = float
#include "../Builtin/Inputs/put.hlsli"

typedef min16float Low;
int which(min16float x);
int which(half x) { return 1; }
int which(Low x) { return 2; }
int which(min10float x) { return 3; }

struct Methods {
  int which(min16int2 x) { return 4; }
  int which(min12int2 x) { return 5; }
};

[numthreads(1, 1, 1)]
void main() {
  half h = 1;
  Low low = 1;
  put(which(h));                   // EXEC: 1
  put(which(low));                 // EXEC: 2
  put(which((min10float)h));       // EXEC: 3
  put(which((half)low));           // EXEC: 1
  Methods m;
  put(m.which(min16int2(1, 2)));   // EXEC: 4
  put(m.which(min12int2(1, 2)));   // EXEC: 5
}
