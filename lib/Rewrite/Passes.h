/// The steps of hoisting, in the order in which they run.
#pragma once

namespace clang {
class FunctionDecl;
class VarDecl;
} // namespace clang

namespace hlslspv {
class Diagnostics;
class EvaluationOrder;
} // namespace hlslspv

namespace hlslspv::rewrite {

/// Gives the initializer of a static outside any function a body to hoist in.
/// Before: static int x = a + f();
/// After:  int init_x() { int value = a + f(); return value; }
///         static int x = init_x();
clang::FunctionDecl &outlineInitializer(clang::VarDecl &Static);

/// Ensures: an expression that has moves runs exactly when the statement that
///          holds it starts, and that statement is in a block. No loop's step
///          ends the invocation, which SPIR-V forbids there.
/// Before:  while (a + f()) S
/// After:   for (;;) { if (!(a + f())) break; S }
[[nodiscard]] bool openHeaders(clang::FunctionDecl &Function,
                               EvaluationOrder &Order, Diagnostics &Diags);

/// Makes the moves that Order plans. Requires what openHeaders ensures.
/// Before: return a + f() > 0 && g();
/// After:  int tmp = a;  bool tmp_1 = tmp + f() > 0;
///         if (tmp_1) tmp_1 = g();
///         return tmp_1;
[[nodiscard]] bool hoistOperands(clang::FunctionDecl &Function,
                                 EvaluationOrder &Order, Diagnostics &Diags);

} // namespace hlslspv::rewrite
