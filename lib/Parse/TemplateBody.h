/// Checks a template where it is defined. Its body is parsed only when it is
/// used, so this finds what the tokens show for any arguments.
#pragma once

#include "Parser.h"

namespace hlslspv::parse {

/// Reports the default argument from \p Start to the cursor, if it is a name
/// that nothing declares.
void checkDefaultArgument(Parser &P, TokenIndex Start,
                          llvm::ArrayRef<sema::WrittenParameter> Parameters);

/// Reports an operator without its operand, or an operand that nothing
/// declares, in the function template that ends at the cursor. Returns whether
/// there was none.
bool checkFunctionTemplate(Parser &P, const sema::Declarator &D,
                           const sema::TemplateSource &Source);

} // namespace hlslspv::parse
