// Lets a test write each expected value beside the expression that gives it.
#ifndef RESULT
#define RESULT float
#endif

RWStructuredBuffer<RESULT> Out;
static uint Written = 0;

// Appends each scalar of the argument to Out, row by row.
template <typename T> void put(T x) { Out[Written++] = (RESULT)x; }
template <typename T, int N> void put(vector<T, N> x) {
  for (int i = 0; i < N; ++i)
    put(x[i]);
}
template <typename T, int R, int C> void put(matrix<T, R, C> x) {
  for (int i = 0; i < R; ++i)
    put(x[i]);
}

// The argument, hidden from the optimizer unless FOLD is defined.
template <typename T> T v(T x) {
#ifndef FOLD
  uint count, stride;
  Out.GetDimensions(count, stride);
  if (count == 0)
    return (T)0;
#endif
  return x;
}

static const float NaN = asfloat(0x7fc00000u);
static const float Infinity = asfloat(0x7f800000u);
