// RUN: %verify %s
template <typename T, int N = 1> struct Box { T items[N]; };
static Box<> few; // expected-error {{too few template arguments for 'Box'}}
static Box<int, 1, 2> many; // expected-error {{too many template arguments for 'Box'}}
static Box<1> valued; // expected-error {{template argument 1 of 'Box' must be a type}}
static Box bare; // expected-error {{too few template arguments for 'Box'}}
template <int N, int M> struct Box; // expected-error {{the template parameters of 'Box' differ from its earlier declaration's}}

static Box<bool> used;
template <> struct Box<bool> {}; // expected-error {{'Box<bool, 1>' is specialized after it was instantiated}}

template <float F> struct Fractional {}; // expected-error {{a template parameter cannot have type 'float'}}
static Fractional<1> fractional;

struct Plain {};
template <> struct Plain<int> {}; // expected-error {{'Plain' is not a template of this kind}}
template <> struct Buffer<int> {}; // expected-error {{built-in template 'Buffer' cannot be specialized or extended}}

template <typename A, typename B> struct Pair {};
template <typename A> struct Pair<A, int> {};
template <typename B> struct Pair<int, B> {};
static Pair<int, int> tie; // expected-error {{several partial specializations of 'Pair' match equally well}}

template <typename T> void one(T t) {}
template <> void one(int a, int b) {} // expected-error {{no function template matches this specialization of 'one'}}

template <typename T> T inner(T t) {
  return t + 1; // expected-error {{'Plain'}}
}
template <typename T> T outer(T t) {
  return inner(t); // expected-note {{in the instantiation of 'inner<Plain>' requested here}}
}
void backtrace(Plain p) {
  outer(1);
  outer(p); // expected-note {{in the instantiation of 'outer<Plain>' requested here}}
  template <typename T> struct Local {}; // expected-error {{a template cannot be declared here}}
}
