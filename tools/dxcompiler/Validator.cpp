/// IDxcValidator without a real DXC. Clients ask it for the version at
/// start-up, even if they make no DXIL for it to check.
#include "Classes.h"
#include "Result.h"
#include "Versioned.h"

namespace hlslspv::dxc {
namespace {

class Validator final : public Versioned<IValidator2> {
public:
  Status validate(IBlob *Shader, uint32_t, IOperationResult **Out) override {
    if (!Shader || !Out)
      return Status::InvalidArgument;
    *Out = nullptr;
    return guarded([&] {
      *Out = new Result(Status::NotImplemented,
                        "hlslspv: error: only the real DXC validates DXIL; "
                        "name its library with HLSLSPV_DXCOMPILER\n");
      return Status::Ok;
    });
  }

  Status validateWithDebug(IBlob *Shader, uint32_t Flags, Buffer *,
                           IOperationResult **Out) override {
    return validate(Shader, Flags, Out);
  }

private:
  void *find(const Guid &Wanted) override {
    return pick<IValidator, IValidator2, IVersionInfo, IVersionInfo2,
                IVersionInfo3>(Wanted);
  }
};

} // namespace

Status createValidator(const Guid &Wanted, void **Out) {
  return handOver(new Validator, Wanted, Out);
}

} // namespace hlslspv::dxc
