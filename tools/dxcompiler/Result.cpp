#include "Result.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

namespace hlslspv::dxc {

Result::Result(Status Outcome, llvm::StringRef Messages, bool HasWideText)
    : Outcome(Outcome), HasWideText(HasWideText) {
  Outputs.push_back(
      {OutputKind::Errors, createBlob(OutputKind::Errors, Messages)});
}

Ref<ITextBlob> Result::createBlob(OutputKind Kind,
                                  llvm::StringRef Bytes) const {
  if (Kind == OutputKind::Object)
    return Ref<ITextBlob>(copyBlob(Bytes, CodePage::Unknown));
  if (!HasWideText || Kind == OutputKind::Reflection)
    return Ref<ITextBlob>(copyBlob(Bytes, CodePage::UTF8));
  // Text may quote source that is in another encoding.
  return Ref<ITextBlob>(llvm::json::isUTF8(Bytes)
                            ? createWideBlob(Bytes)
                            : createWideBlob(llvm::json::fixUTF8(Bytes)));
}

void Result::add(OutputKind Kind, llvm::StringRef Bytes, llvm::StringRef Name) {
  if (Primary == OutputKind::None)
    Primary = Kind;
  Outputs.push_back({Kind, createBlob(Kind, Bytes), Name.str()});
  std::ranges::sort(Outputs, {}, &Output::Kind);
}

const Result::Output *Result::lookUp(OutputKind Kind) const {
  const Output *Found = std::ranges::find(Outputs, Kind, &Output::Kind);
  return Found == Outputs.end() ? nullptr : Found;
}

Status Result::getStatus(Status *Out) {
  if (!Out)
    return Status::InvalidArgument;
  *Out = Outcome;
  return Status::Ok;
}

Status Result::getResult(IBlob **Out) {
  if (Out && Primary == OutputKind::None) {
    *Out = nullptr;
    return Status::Ok;
  }
  return getOutput(Primary, IBlob::Id, reinterpret_cast<void **>(Out), nullptr);
}

Status Result::getErrors(IEncodedBlob **Out) {
  return getOutput(OutputKind::Errors, IEncodedBlob::Id,
                   reinterpret_cast<void **>(Out), nullptr);
}

Status Result::getOutput(OutputKind Kind, const Guid &Wanted, void **Out,
                         ITextBlob **Name) {
  if (!Out)
    return Status::InvalidArgument;
  *Out = nullptr;
  if (Name)
    *Name = nullptr;
  const Output *Found = lookUp(Kind);
  if (!Found)
    return Status::InvalidArgument;
  const Status Queried = Found->Contents->queryInterface(Wanted, Out);
  if (!failed(Queried) && Name && !Found->Name.empty())
    *Name = createWideBlob(Found->Name);
  return Queried;
}

OutputKind Result::outputAt(uint32_t Index) {
  return Index < Outputs.size() ? Outputs[Index].Kind : OutputKind::None;
}

} // namespace hlslspv::dxc
