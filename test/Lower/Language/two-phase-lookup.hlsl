// A call in a template sees later overloads only if it depends on a parameter.
// RUN: %execute
// EXEC: expect Out = float
#include "../Builtin/Inputs/put.hlsli"

int kind(float2 v) { return 1; }
int scalar(float x) { return 1; }
template <typename T> int tagged(float2 v) { return 1; }
int padded(float2 v) { return 1; }
int padded(uint2 v, int extra);
template <typename T> T same(T x) { return x; }
template <typename T> struct Box { T held; static const T Zero; };
template <typename T> const T Box<T>::Zero = (T)0;

namespace N {
struct Base { int x; };
struct Derived : Base {};
int pick(Base b) { return 1; }
} // namespace N

template <typename T, int Size> void independent(T t, uint2 plain) {
  put(kind(uint2(1, 2)));        // EXEC: 1
  put(kind(plain + Size));       // EXEC: 1
  put(kind((uint2)t));           // EXEC: 1
  put(kind(uint2(t.x, 0)));      // EXEC: 1
  put(kind(plain * sizeof(T)));  // EXEC: 1
  uint2 copy = t;
  put(kind(copy));               // EXEC: 1
  auto deduced = plain;
  put(kind(deduced));            // EXEC: 1
  put(kind(same(plain)));        // EXEC: 1
  put(kind(Box<uint2>::Zero));   // EXEC: 1
  Box<uint2> box = {plain};
  put(kind(box.held));           // EXEC: 1
  put(tagged<int>(plain));       // EXEC: 1
  put(padded(plain));            // EXEC: 1
  put(pick((N::Derived)0));      // EXEC: 1
  // A qualified name, or a scalar, leads to no later declaration.
  put(::kind(t));                // EXEC: 1
  put(scalar(t.x));              // EXEC: 1
}

template <typename T, int Size, typename S> void dependent(T t, uint2 plain, S s) {
  put(kind(t));                  // EXEC: 2
  put(kind(plain + t.x));        // EXEC: 2
  put(kind((T)plain));           // EXEC: 2
  put(kind(vector<uint, Size>(1, 2))); // EXEC: 2
  uint2 sized[Size] = {plain, plain};
  put(kind(sized[0]));           // EXEC: 2
  auto deduced = t;
  put(kind(deduced));            // EXEC: 2
  decltype(t) declared = plain;
  put(kind(declared));           // EXEC: 2
  put(kind(same<T>(plain)));     // EXEC: 2
  put(kind(abs(t)));             // EXEC: 2
  put(kind(Box<T>::Zero));       // EXEC: 2
  put(tagged<T>(plain));         // EXEC: 2
  put(pick(s));                  // EXEC: 2
}

template <typename T> struct Methods {
  T field;
  static T make() { return (T)0; }
  void run(uint2 plain) {
    put(kind(plain));            // EXEC: 1
    put(kind(field));            // EXEC: 2
    put(kind(make()));           // EXEC: 2
  }
};

struct Plain {
  uint2 field;
  template <typename T> void run(T t) {
    put(kind(field));            // EXEC: 1
    put(kind(t));                // EXEC: 2
  }
};

// The arguments' namespaces go before a dependent base, and before later names.
struct Picks { int pick(N::Derived d) { return 3; } };
template <typename T> struct Heir : T {
  void run(N::Derived d) { put(pick(d)); } // EXEC: 1
};

int kind(uint2 v) { return 2; }
int scalar(uint x) { return 2; }
template <typename T> int tagged(uint2 v) { return 2; }
int padded(uint2 v, int extra = 0) { return 2; }
int pick(N::Derived d) { return 4; }
namespace N { int pick(Derived d) { return 2; } }

[numthreads(1, 1, 1)]
void main() {
  uint2 u = uint2(1, 2);
  independent<uint2, 2>(u, u);
  dependent<uint2, 2>(u, u, (N::Derived)0);
  Methods<uint2> methods = {u};
  methods.run(u);
  Plain plain = {u};
  plain.run(u);
  Heir<Picks> heir;
  heir.run((N::Derived)0);
}
