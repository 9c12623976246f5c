/// Writes the C++ that carries out a packing, in either direction.
#pragma once

#include "HostTypes.h"

namespace hlslspv::reflect {

class HostConverters {
public:
  enum class Direction : uint8_t { Pack, Unpack };

  explicit HostConverters(HostTypes &Types) : Types(Types) {}

  /// Statements that convert between the variables `value` and `data`, of the
  /// logical and the one storage type of \p P.
  std::string statements(const Packing &P, Direction Way, unsigned Indent);

  /// The functions that those statements call, for the namespace `detail`.
  std::string definitions() const;

private:
  friend class ConversionWriter;
  void define(const Packing &Struct);

  HostTypes &Types;
  llvm::DenseSet<const Packing *> Defined;
  std::string Functions;
  bool UsesHalves = false;
  bool UsesBitFields = false;
};

} // namespace hlslspv::reflect
