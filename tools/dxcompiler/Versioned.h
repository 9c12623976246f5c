/// IDxcVersionInfo 1 to 3, which the compiler and the validator share.
#pragma once

#include "Object.h"

#include "hlslspv/Frontend/Invocation.h"

#include "llvm/ADT/Twine.h"

#include <cstring>

namespace hlslspv::dxc {

template <typename... Interfaces>
class Versioned : public Object<Interfaces..., IVersionInfo2, IVersionInfo3> {
public:
  /// That of the DXC whose language we follow, since clients choose flags by
  /// it.
  Status getVersion(uint32_t *Major, uint32_t *Minor) override {
    if (!Major || !Minor)
      return Status::InvalidArgument;
    *Major = 1;
    *Minor = 9;
    return Status::Ok;
  }
  Status getFlags(uint32_t *Flags) override {
    if (!Flags)
      return Status::InvalidArgument;
    *Flags = 0;
    return Status::Ok;
  }
  /// Clients key their caches on this.
  Status getCommit(uint32_t *Count, char **Hash) override {
    return failed(getFlags(Count)) ? Status::InvalidArgument
                                   : getVersionText(Hash);
  }
  Status getVersionText(char **Out) override {
    if (!Out)
      return Status::InvalidArgument;
    *Out = strdup(("hlslspv-" + compilerVersion()).str().c_str());
    return Status::Ok;
  }
};

} // namespace hlslspv::dxc
