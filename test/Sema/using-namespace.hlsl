// Where the names of `using namespace` stand among the others.
// RUN: %execute
// EXEC: expect Out = int 2 2 2 1 20 3 4 5 6
RWStructuredBuffer<int> Out;

namespace distant {
static const int Value = 1;
int pick(int i) { return 10; }
}

namespace own {
static const int Value = 2;
int pick(float f) { return 20; }
int inFunction() {
  using namespace distant;
  return Value;
}
using namespace distant;
int inNamespace() { return Value; }
}

namespace relay {
using namespace distant;
}

namespace outer {
namespace inner {
static const int Depth = 3;
}
int nearer() {
  using namespace inner;
  return Depth;
}
}
static const int Depth = -1;

// Two names for one type are not ambiguous.
static const int32_t3 Declared = 4;
struct Pair { int first, second; };
namespace aliases {
typedef int3 int32_t3;
typedef ::Pair Pair;
}
using namespace aliases;

namespace traits {
template <int N> struct Number { static const int value = N; };
template <class T> struct Size;
}
template <> struct traits::Size<int> : Number<5> {};
template <class T> struct traits::Size<T[2]> : Number<6> {};

[numthreads(1, 1, 1)]
void main() {
  Out[0] = own::inFunction();
  Out[1] = own::inNamespace();
  Out[2] = own::Value;
  Out[3] = relay::Value;
  Out[4] = own::pick(int(0));
  Out[5] = outer::nearer();
  int32_t3 v = Declared;
  Pair pair = {v.xy};
  Out[6] = pair.second;
  Out[7] = traits::Size<int>::value;
  Out[8] = traits::Size<int[2]>::value;
}
