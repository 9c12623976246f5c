// RUN: %execute
// EXEC: expect Out = int 1 2 3 4 5 6 7 12 9 10 1 2 1
RWStructuredBuffer<int> Out;

// A later overload is found only through the argument's namespace.
int early(float x) { return 1; }
namespace shapes { struct Circle { int r; }; }
template <typename T> int callEarly(T t) { return early(t); }
int early(int x) { return -1; }
namespace shapes { int early(Circle c) { return 2; } }

// A later, nearer name does not capture the template's.
namespace detail { static const int Limit = 3; }
namespace library {
template <typename T> T limit() { return detail::Limit; }
namespace detail { static const int Limit = -3; }
}

template <typename T> T declaredFirst(T t);
int usesDeclaration() { return declaredFirst(3); }
template <typename U> U declaredFirst(U u) { return u + 1; }

template <typename T> int which() { return 5; }
template <> int which<bool>() { return 6; }

template <typename T, int N> struct Stack {
  T items[N];
  static T shared_total;
  T top();
  template <typename U> U sumAs() {
    U sum = 0;
    for (int i = 0; i < N; ++i)
      sum += (U)items[i];
    return sum;
  }
  T operator[](int i) { return items[i]; }
};
template <typename T, int N> T Stack<T, N>::top() { return items[N - 1]; }
template <typename T, int N> T Stack<T, N>::shared_total = 10;

// Each specialization has its own statics.
template <typename T> int calls() {
  static int count = 0;
  return ++count;
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = callEarly(int(0));
  shapes::Circle circle = {0};
  Out[1] = callEarly(circle);
  Out[2] = library::limit<int>();
  Out[3] = usesDeclaration();
  Out[4] = which<int>();
  Out[5] = which<bool>();
  Stack<float, 2> stack = {5.75, 7.5};
  Out[6] = stack.top();
  Out[7] = stack.sumAs<int>();
  Out[8] = stack[0] + 4;
  Out[9] = Stack<int, 1>::shared_total;
  Out[10] = calls<int>();
  Out[11] = calls<int>();
  Out[12] = calls<uint>();
}
