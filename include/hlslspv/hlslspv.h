/// The compiler as a library, for C and C++.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define HLSLSPV_API __attribute__((visibility("default")))
#else
#define HLSLSPV_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// Texts are UTF-8. Start from zeros, and set the fields that you need.
typedef struct HlslspvRequest {
  /// As on the command line, without the program's name. No file is written,
  /// whatever they say.
  const char *const *Arguments;
  size_t ArgumentCount;
  /// The shader's path, unless an argument gives it.
  const char *Path;
  /// The shader's bytes, or null to read them from its path.
  const char *Source;
  size_t SourceSize;
  /// Takes the place of the disk, and is asked about each path where a file
  /// might be. It returns the bytes and sets their size, or returns null. They
  /// are copied at once. It may be called on another thread, while yours waits.
  const char *(*ReadFile)(void *Context, const char *Path, size_t *Size);
  void *Context;
  /// Asks for `HlslspvResult::Reflection`.
  bool Reflect;
} HlslspvRequest;

typedef enum HlslspvSeverity {
  HlslspvNote, ///< Adds to the diagnostic before it.
  HlslspvWarning,
  HlslspvError,
} HlslspvSeverity;

typedef struct HlslspvDiagnostic {
  HlslspvSeverity Severity;
  const char *Text;
  const char *Group; ///< What follows -W, for a warning.
  const char *File;  ///< Empty if it has no place.
  uint32_t Line;     ///< From 1.
  uint32_t Column;   ///< From 1, in code points.
} HlslspvDiagnostic;

/// A text that was not made is empty, and never null.
typedef struct HlslspvResult {
  bool Succeeded;
  const uint32_t *Words;
  size_t WordCount;
  /// What -P, -emit-hlsl and the like make in place of a module.
  const char *Text;
  const char *Reflection; ///< JSON.
  const HlslspvDiagnostic *Diagnostics;
  size_t DiagnosticCount;
  /// The diagnostics as the command would print them.
  const char *Messages;
  /// The shader's path and those of its includes, even after a failure.
  const char *const *Dependencies;
  size_t DependencyCount;
} HlslspvResult;

/// Never returns null, prints or exits. Any number of threads may call it.
/// Short of memory, it fails with a message that says "out of memory".
HLSLSPV_API const HlslspvResult *hlslspvCompile(const HlslspvRequest *Request);

/// Whether a crash in a later request fails only that request. It is off at
/// first, since it takes the handlers of SIGSEGV and its kin while such a
/// request runs. Signals of your own threads are passed on to your handlers.
HLSLSPV_API void hlslspvSetCrashRecovery(bool IsEnabled);

/// Frees a result and all that it points to. Null is allowed.
HLSLSPV_API void hlslspvFree(const HlslspvResult *Result);

#ifdef __cplusplus
}
#endif
