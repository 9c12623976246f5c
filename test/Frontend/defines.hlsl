// RUN: %hlslspv -P -Fi - -DONE -D TWO=2 /DEMPTY= '-DSUM(a,b)=a+b' -DEQUAL=x=y '-DSLASH=\' -DAFTER=5 %s | FileCheck %s

// CHECK: values 1 2 [] 3 +4 x=y 5
values ONE TWO [EMPTY] SUM(3,4) EQUAL AFTER

// Macros expand by C's rules, not Microsoft's.
#define COMMA ,
#define THIRD(a, b, c, ...) c
#define COUNT(...) THIRD(__VA_ARGS__, 2, 1, 0)
#define PASS(x) COUNT(x)
#define FIRST_AND(a, ...) COUNT(a, __VA_ARGS__)
// CHECK: counts 2 2
counts PASS(COMMA) FIRST_AND(a)

// C++'s alternative tokens are plain names.
#define and both
// CHECK: both <::T>
and <::T>
