/// What a command line asks of the compiler's layers, as plain data in groups.
/// What only the front end needs (files, macros, warnings) is in `Invocation`.
#pragma once

#include "hlslspv/Basic/RegisterClass.h"
#include "hlslspv/Basic/Target.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hlslspv {

/// Ordered; the values are those of `__HLSL_VERSION`.
enum class HLSLVersion : uint16_t {
  HLSL2016 = 2016,
  HLSL2017 = 2017,
  HLSL2018 = 2018,
  HLSL2021 = 2021,
  HLSL202x = 2029,
};

struct LanguageOptions {
  HLSLVersion Version = HLSLVersion::HLSL2021; ///< -HV
  bool Enable16BitTypes = false;               ///< -enable-16bit-types
  bool DefaultRowMajor = false;                ///< -Zpr, -Zpc
};

/// The family of rules that places the members of buffers.
enum class BufferLayout : uint8_t {
  Default, ///< std140 and std430 with relaxed vector alignment.
  DirectX, ///< -fvk-use-dx-layout
  OpenGL,  ///< -fvk-use-gl-layout
  Scalar,  ///< -fvk-use-scalar-layout
};

struct LayoutOptions {
  BufferLayout Buffers = BufferLayout::Default;
  bool Portable = false; ///< -fvk-portable-layout
  /// -fspv-use-legacy-buffer-matrix-order
  bool LegacyBufferMatrixOrder = false;
  /// Whether unused resources get types too, which reflection needs.
  bool DescribeUnused = false;
};

struct DescriptorSlot {
  uint32_t Binding = 0;
  uint32_t Set = 0;
};

/// One `-fvk-{b,s,t,u}-shift`. Of several that apply, the last wins.
struct BindingShift {
  RegisterClass Class = RegisterClass::ConstantBuffer;
  uint32_t Shift = 0;
  std::optional<uint32_t> Space; ///< Empty for "all".
};

/// One `-fvk-bind-register`.
struct RegisterBinding {
  RegisterClass Class = RegisterClass::ConstantBuffer;
  uint32_t Register = 0;
  uint32_t Space = 0;
  DescriptorSlot Slot;
};

struct BindingOptions {
  std::vector<BindingShift> Shifts;           ///< In command-line order.
  std::vector<RegisterBinding> Registers;     ///< Never together with shifts.
  std::optional<DescriptorSlot> Globals;      ///< -fvk-bind-globals
  std::optional<DescriptorSlot> ResourceHeap; ///< -fvk-bind-resource-heap
  std::optional<DescriptorSlot> SamplerHeap;  ///< -fvk-bind-sampler-heap
  std::optional<DescriptorSlot> CounterHeap;  ///< -fvk-bind-counter-heap
  uint32_t DefaultSpace = 0;                  ///< -auto-binding-space
  bool AutoShift = false;                     ///< -fvk-auto-shift-bindings
  bool FlattenResourceArrays = false;         ///< -fspv-flatten-resource-arrays
  bool Preserve = false;                      ///< -fspv-preserve-bindings
  bool DescriptorHeapExtension = false;       ///< -fspv-use-descriptor-heap
  bool UnknownImageFormat = false; ///< -fspv-use-unknown-image-format

  /// What to add to a register's number to get its binding.
  uint32_t shiftFor(RegisterClass Class, uint32_t Space) const {
    uint32_t Result = 0;
    for (const BindingShift &S : Shifts)
      if (S.Class == Class && S.Space.value_or(Space) == Space)
        Result = S.Shift;
    return Result;
  }
};

struct StageIOOptions {
  bool AlphabeticalOrder = false;   ///< -fvk-stage-io-order=alpha
  bool PackSignature = false;       ///< -pack-optimized
  bool Preserve = false;            ///< -fspv-preserve-interface
  bool InvertY = false;             ///< -fvk-invert-y
  bool DirectXPositionW = false;    ///< -fvk-use-dx-position-w
  bool NonzeroBaseVertex = false;   ///< -fvk-support-nonzero-base-vertex
  bool NonzeroBaseInstance = false; ///< -fvk-support-nonzero-base-instance
  std::string LinkFile;             ///< -fvk-stage-io-link; empty for none.
  std::string LinkReflection;       ///< That file's text.
};

/// -Zi and -fspv-debug.
struct DebugOptions {
  bool File = false;   ///< The main file's name.
  bool Source = false; ///< The files' text.
  bool Line = false;   ///< Source positions of instructions.
  bool Tool = false;   ///< The compiler's version and command line.
  bool Rich = false;   ///< Types, scopes and variables.
  bool Vulkan =
      false; ///< Rich information is NonSemantic.Shader.DebugInfo.100.
  std::string CommandLine;

  bool any() const { return File || Tool; }
};

enum class DenormalMode : uint8_t { Any, Preserve, FlushToZero };

struct OptimizationOptions {
  unsigned Level = 3;                         ///< -O0 to -O3, -Od
  bool IEEEStrict = false;                    ///< -Gis
  bool FiniteMathOnly = false;                ///< -ffinite-math-only
  bool ReduceLoadSize = false;                ///< -fspv-reduce-load-size
  DenormalMode Denormals = DenormalMode::Any; ///< -denorm
  std::vector<std::string> SpirvOptFlags;     ///< -Oconfig
};

/// For work on the compiler itself.
struct DeveloperOptions {
  /// -verify-each: check the AST or IR after each step.
  bool VerifyEach = false;
  /// -right-to-left: lower operands backwards, to test hoisting.
  bool RightToLeft = false;
  /// -fspv-print-all: print the IR after each pass.
  bool PrintAll = false;
  bool TimeReport = false; ///< -ftime-report
};

struct Options {
  std::string EntryPoint = "main"; ///< -E; not used by a library profile.
  std::string SpirvEntryPoint; ///< -fspv-entrypoint-name; empty for the same.
  bool ReflectDecorations = false; ///< -fspv-reflect

  TargetOptions Target;
  LanguageOptions Language;
  LayoutOptions Layout;
  BindingOptions Bindings;
  StageIOOptions StageIO;
  DebugOptions Debug;
  OptimizationOptions Optimization;
  DeveloperOptions Developer;
};

} // namespace hlslspv
