/// What SPIRV-Headers' grammar says about opcodes and enumerants.
#pragma once

#include "hlslspv/IR/Opcode.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace hlslspv::ir::grammar {

/// utils/building/generate_grammar.py lists these in the same order.
enum class Family : uint8_t {
  Opcode,
  GLSL,
  Capability,
  Decoration,
  BuiltIn,
  StorageClass,
  ExecutionModel,
  ExecutionMode,
  Dim,
  ImageFormat,
  ImageOperands,
  MemoryAccess,
  GroupOperation,
};

enum class OpClass : uint8_t {
  Other,
  Computation,
  Derivative,
  Image,
  Wave,
  Atomic,
};

/// An instruction, an enumerant or one bit of a mask.
struct Entry {
  static constexpr uint8_t NeverCore = 255;
  static constexpr uint8_t Unbounded = 255;

  llvm::StringRef name() const;
  /// Any one of these enables it. Of a capability: those that it implies.
  llvm::ArrayRef<uint32_t> capabilities() const;
  /// Any one of these provides it before it is core.
  llvm::SmallVector<llvm::StringRef, 4> extensions() const;

  uint32_t Value;
  uint32_t NameOffset;
  uint16_t ListOffset;
  uint8_t NumCapabilities;
  uint8_t NumExtensions;
  /// The x of the SPIR-V 1.x in which it became core.
  uint8_t CoreSince;

  // Of instructions. Operands are counted as in the IR.
  bool HasResult;
  bool HasType;
  /// Of an enumerant: the literal numbers that must follow it.
  uint8_t MinOperands;
  uint8_t MaxOperands;
  /// The first operand that is of one of the families; Opcode if none is.
  Family EnumFamily;
  uint8_t EnumPosition;
  OpClass Class;
};

/// These return null for what the grammar lacks.
const Entry *find(Family Among, uint32_t Value);
const Entry *find(Family Among, llvm::StringRef Name);
const Entry *find(Op Opcode);

} // namespace hlslspv::ir::grammar
