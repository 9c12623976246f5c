// The fields of an anonymous struct are found in the struct around it, and are
// laid out as a member of their own.
// RUN: %execute -fvk-use-scalar-layout
// RUN: %verify -DCLASH %s
// EXEC: buffer In = int 1 2 3 4 5
// EXEC: buffer Out = int 0 0 0 0
// EXEC: expect Out = int 3 4 19 78

struct Outer {
  int first;
  struct {
    int second;
    struct { int2 third; };
  };
  struct { int last; };
  int sum() { return first + second + this.third.x + third.y + last; }
};
struct Derived : Outer { int own; };
template <class T> struct Box { struct { T value; }; };

StructuredBuffer<Outer> In;
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main() {
  static const Outer fixed = {1, 2, 3, 4, 5};
  int sized[fixed.third.x];
  Out[0] = sizeof(sized) / 4;
  Out[1] = In[0].third.y;
  Derived d = {In[0], 6};
  d.second = d.own;
  Out[2] = d.sum();
  Box<int> box = {77};
  Out[3] = ++box.value;
}

#ifdef CLASH
struct Before {
  int a;             // expected-note {{earlier}}
  struct { int a; }; // expected-error {{redefinition of 'a'}}
};
struct After {
  struct { int a; }; // expected-note {{earlier}}
  int a;             // expected-error {{redefinition of 'a'}}
};
#endif
