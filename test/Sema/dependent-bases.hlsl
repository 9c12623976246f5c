// An unqualified name in a template passes over a base that depends on a parameter.
// RUN: %execute
// EXEC: expect Out = int 1 10 4 2 2 2 3 5 1 1 1 2 2 2
RWStructuredBuffer<int> Out;

int which() { return 1; }
static const int Value = 10;
typedef int Word;

template <typename T> struct Base {
  static const int Value = 20;
  using Word = int2;
  int which() { return 2; }
  int abs(int n) { return 0; }
  int onlyHere() { return 5; }
};

template <typename T> struct Derived : Base<T> {
  int function() { return which(); }
  int constant() { return Value; }
  int type() { return sizeof(Word); }
  int throughThis() { return this.which(); }
  int qualified() { return Base<T>::which(); }
  int intrinsic() { return abs(-3); }
  int lastResort() { return onlyHere(); }
  int outOfLine();
};
template <typename T> int Derived<T>::outOfLine() { return which(); }

template <typename T> struct Mixin : T {
  int get() { return which(); }
};
template <typename T> struct Outer {
  using Alias = Base<T>;
  struct Inner : Alias {
    int get() { return which(); }
  };
};
template <typename T> struct Fixed : Derived<int> {
  int get() { return which(); }
};
template <typename T> struct Using : Base<T> {
  using Base<T>::which;
  int get() { return which(); }
};
struct Plain : Derived<int> {
  int get() { return which(); }
};

[numthreads(1, 1, 1)]
void main() {
  Derived<int> d;
  Out[0] = d.function();
  Out[1] = d.constant();
  Out[2] = d.type();
  Out[3] = d.throughThis();
  Out[4] = d.qualified();
  Out[5] = d.which();
  Out[6] = d.intrinsic();
  Out[7] = d.lastResort();
  Out[8] = d.outOfLine();
  Mixin<Base<int> > mixin;
  Out[9] = mixin.get();
  Outer<int>::Inner inner;
  Out[10] = inner.get();
  Fixed<int> onFixed;
  Out[11] = onFixed.get();
  Using<int> withUsing;
  Out[12] = withUsing.get();
  Plain plain;
  Out[13] = plain.get();
}
