// `half` and the minimum-precision types are distinct in expressions, overloads and templates.
// RUN: %execute -T cs_6_2 -WX -Wduplicate-overload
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
  int which(min16uint2 x) { return 6; }
};

template <typename T> struct Rank { static const int Value = 0; };
template <> struct Rank<half> { static const int Value = 1; };
template <> struct Rank<min16float> { static const int Value = 2; };
template <> struct Rank<min10float> { static const int Value = 3; };
template <typename T> int rank(vector<T, 2> v) { return Rank<T>::Value; }
template <min12int N> int echo() { return N; }

[numthreads(1, 1, 1)]
void main() {
  half h = 1;
  Low low = 1;
  min10float2 lowest = 1;
  put(which(h));                   // EXEC: 1
  put(which(low));                 // EXEC: 2
  put(which((min10float)h));       // EXEC: 3
  put(which((half)low));           // EXEC: 1
  put(which(h * h));               // EXEC: 1
  put(which(-lowest.y * 2.0));     // EXEC: 3
  put(which(lowest[0] + low));     // EXEC: 2
  put(which(h > 0 ? low : lowest.x)); // EXEC: 2
  put(which(dot(lowest, lowest))); // EXEC: 3
  put(which(max(lowest.x, low)));  // EXEC: 2
  put(rank(half2(h, h) * 2));      // EXEC: 1
  put(rank(lowest * low));         // EXEC: 2
  put(rank(normalize(lowest)));    // EXEC: 3
  Methods m;
  min12int2 small = min12int2(1, 2);
  put(m.which(min16int2(1, 2)));   // EXEC: 4
  put(m.which(small.yx + 1));      // EXEC: 5
  put(m.which(small + (min16int)1));  // EXEC: 4
  put(m.which(small * (min16uint)1)); // EXEC: 6
  put(reversebits((min16uint)1) >> 31); // EXEC: -1
  min12int smalls[2] = {small};
  put(smalls[1] + echo<-1000>());  // EXEC: -998
}
