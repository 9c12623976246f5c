// A static member is initialized where it is defined, and a template's static
// after what it reads and before what reads it.
// RUN: %execute
// EXEC: buffer In = uint 3
// EXEC: expect Out = uint 21 3 12 6 9 4 7 3
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

static uint ticket;
uint take() { return ++ticket; }

struct Members {
  static uint inside = take();
  static uint late;
  static uint unread;
  static const uint constant;
};
static uint second = take();
static const uint early = Members::constant;
uint Members::late = second * 10 + 1;
uint Members::unread = take();
const uint Members::constant = In[0];

template <int N> struct Power {
  static const uint value = Power<N - 1>::value * 2;
};
template <> struct Power<0> {
  static const uint value = In[0];
};

template <typename T> struct Twice {
  static const uint value = T::value * 2;
};
template <typename T> static const uint thrice = T::value * 3;
template <typename T> uint readTwice() { return Twice<T>::value; }
template <typename T> struct Next {
  static uint value;
};

struct Input {
  static const uint value = In[0];
};
static uint base = In[0];
template <typename T> uint Next<T>::value = base + 1;
static uint throughCall = readTwice<Input>() + 1;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Members::late;
  Out[1] = ticket;
  Out[2] = Power<2>::value;
  Out[3] = Twice<Input>::value;
  Out[4] = thrice<Input>;
  Out[5] = Next<int>::value;
  Out[6] = throughCall;
  Out[7] = early;
}
