// RUN: %verify %s
int defined() { return 1; } // expected-note {{the earlier declaration is here}}
int defined() { return 2; } // expected-error {{redefinition of 'defined'}}
int result(); // expected-note {{the earlier declaration is here}}
float result(); // expected-error {{functions cannot differ only in their return type}}

void gap(int a = 1, int b); // expected-error {{a parameter after one with a default argument needs one too}}
void again(int a = 1);
void again(int a = 1) {} // expected-error {{this parameter already has a default argument}}
void stored(static int a); // expected-error {{'static' is not allowed on a parameter}}
void free() const; // expected-error {{'const' is not allowed on a function without 'this'}}

struct S {
  void declared(int a);
  S operator=(S other); // expected-error {{'operator=' cannot be overloaded}}
  S operator/(); // expected-error {{'operator/' cannot take 0 parameters}}
};
S operator+(S a, S b); // expected-error {{'operator+' must be a non-static method}}
void S::declared(float a) {} // expected-error {{'declared' matches no declaration in 'S'}}

void outer() {
  void inner() {} // expected-error {{a function's body cannot be declared here}}
}

min16float halve(min16float x) { return x / 2; } // expected-note {{fits}}
min10float halve(min10float x) { return x / 2; } // expected-note {{fits}}
min16float chooses(min10float x) { return halve(x); }
min16float leavesOpen(float x) { return halve(x); } // expected-error {{more than one 'halve' fits the arguments (float) equally well}}

template <typename T> void takesHeap(T heap) {} // expected-error {{a descriptor heap cannot be a parameter}}
void passesHeap() { takesHeap(ResourceDescriptorHeap); } // expected-note {{in the instantiation of}}
