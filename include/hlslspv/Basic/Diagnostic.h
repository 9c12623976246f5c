/// Describes diagnostics, and reports them from layers that do not see Clang.
/// The diagnostics themselves are listed by family in Basic/Diagnostics/.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <concepts>
#include <cstdint>
#include <source_location>
#include <string>
#include <utility>
#include <variant>

namespace hlslspv {

/// A place in the source: the raw form of a clang::SourceLocation.
struct Location {
  uint32_t Raw = 0;

  bool isValid() const { return Raw != 0; }
  bool operator==(const Location &) const = default;
};

enum class Severity : uint8_t {
  Note,
  /// A warning that is off until its group or -Wall asks for it.
  OptionalWarning,
  Warning,
  Error,
  /// An error after which nothing more is reported.
  Fatal,
};

/// One diagnostic. Its address is its identity, so define it `inline
/// constexpr`.
struct Diag {
  Severity Level;
  /// In Clang's syntax: %0, %select{a|b}1, %s2.
  const char *Format;
  /// The name after -W, for warnings.
  const char *Group = nullptr;
#ifndef NDEBUG
  /// What the log of coverage knows it by.
  std::source_location Definition = std::source_location::current();
#endif
};

/// A number or a text for a diagnostic's format.
struct DiagArgument {
  DiagArgument(std::integral auto Number)
      : Value(static_cast<int64_t>(Number)) {}
  DiagArgument(const char *Text) : Value(std::string(Text)) {}
  DiagArgument(llvm::StringRef Text) : Value(Text.str()) {}
  DiagArgument(std::string Text) : Value(std::move(Text)) {}

  std::variant<int64_t, std::string> Value;
};

class DiagnosticSink {
public:
  virtual ~DiagnosticSink() = default;

  template <typename... Ts>
  [[gnu::cold]] void report(Location Loc, const Diag &D,
                            const Ts &...Arguments) {
    emit(Loc, D, {DiagArgument(Arguments)...});
  }

  virtual bool hasErrors() const = 0;
  /// Lets a caller skip an analysis whose warning nobody would see.
  virtual bool isIgnored(Location, const Diag &) { return false; }

protected:
  virtual void emit(Location Loc, const Diag &D,
                    llvm::ArrayRef<DiagArgument> Arguments) = 0;
};

} // namespace hlslspv
