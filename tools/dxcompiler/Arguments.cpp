/// IDxcCompilerArgs: a list of arguments that owns its strings.
#include "Blob.h"
#include "Classes.h"

#include <deque>
#include <vector>

namespace hlslspv::dxc {
namespace {

class Arguments final : public Object<IArguments> {
public:
  WideText *arguments() override { return Pointers.data(); }
  uint32_t count() override { return Pointers.size(); }

  Status add(WideText *Args, uint32_t NumArgs) override {
    return guarded([&] {
      for (WideText Text : llvm::ArrayRef(Args, NumArgs)) {
        if (!Text)
          return Status::InvalidArgument;
        append(Text);
      }
      return Status::Ok;
    });
  }

  Status addUTF8(const char **Args, uint32_t NumArgs) override {
    return guarded([&] {
      for (const char *Text : llvm::ArrayRef(Args, NumArgs)) {
        std::optional<std::wstring> Converted =
            Text ? widen(Text) : std::nullopt;
        if (!Converted)
          return Status::InvalidArgument;
        append(std::move(*Converted));
      }
      return Status::Ok;
    });
  }

  Status addDefines(const Define *Defines, uint32_t NumDefines) override {
    return guarded([&] {
      for (const Define &D : llvm::ArrayRef(Defines, NumDefines)) {
        if (!D.Name)
          return Status::InvalidArgument;
        append(L"-D");
        append(D.Value ? std::wstring(D.Name) + L'=' + D.Value : D.Name);
      }
      return Status::Ok;
    });
  }

  void append(std::wstring Text) {
    Pointers.push_back(Strings.emplace_back(std::move(Text)).c_str());
  }

private:
  void *find(const Guid &Wanted) override { return pick<IArguments>(Wanted); }

  std::deque<std::wstring> Strings;
  std::vector<WideText> Pointers;
};

bool isGiven(WideText Text) { return Text && *Text != 0; }

bool isAdded(Status Outcome) {
  if (Outcome == Status::OutOfMemory)
    abandonForLackOfMemory();
  return !failed(Outcome);
}

} // namespace

Status createArguments(const Guid &Wanted, void **Out) {
  return handOver(new Arguments, Wanted, Out);
}

Ref<IArguments> joinArguments(WideText Name, WideText Entry, WideText Profile,
                              llvm::ArrayRef<WideText> Args,
                              llvm::ArrayRef<Define> Defines) {
  Ref<Arguments> List(new Arguments);
  if (isGiven(Name))
    List->append(Name);
  for (WideText Text : Args)
    if (!isAdded(List->add(&Text, 1)))
      return nullptr;
  // The last of a repeated option wins.
  for (const auto &[Flag, Value] :
       {std::pair(L"-E", Entry), {L"-T", Profile}}) {
    if (!isGiven(Value))
      continue;
    List->append(Flag);
    List->append(Value);
  }
  if (!isAdded(List->addDefines(Defines.data(), Defines.size())))
    return nullptr;
  return List;
}

} // namespace hlslspv::dxc
