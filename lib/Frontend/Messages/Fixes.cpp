#include "Fixes.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Basic/Text.h"

#include <map>

namespace hlslspv {

static std::string replaceAll(llvm::StringRef Old,
                              std::vector<const Fix *> &Fixes) {
  std::ranges::stable_sort(Fixes, {}, &Fix::Offset);
  std::string New;
  size_t Copied = 0;
  const Fix *Last = nullptr;
  for (const Fix *F : Fixes) {
    // A template's or a header's mistake may be reported more than once.
    if (F->Offset < Copied ||
        (Last && Last->Offset == F->Offset && Last->Text == F->Text))
      continue;
    New += Old.slice(Copied, F->Offset);
    New += F->Text;
    Copied = F->Offset + F->Length;
    Last = F;
  }
  return New + Old.substr(Copied).str();
}

std::vector<FixedFile> applyFixes(llvm::ArrayRef<Message> Messages,
                                  const Invocation &Job,
                                  llvm::vfs::FileSystem &Files,
                                  DiagnosticSink &Diags) {
  std::map<std::string, std::vector<const Fix *>> ByFile;
  for (const Message &M : Messages)
    for (const Fix &F : M.Fixes)
      ByFile[F.Span.File].push_back(&F);

  std::vector<FixedFile> Fixed;
  std::vector<std::string> Skipped;
  for (auto &[Path, Fixes] : ByFile) {
    auto Bytes = Files.getBufferForFile(Job.resolve(Path));
    if (Bytes && isNarrowText((*Bytes)->getBuffer()))
      Fixed.push_back({Path, replaceAll((*Bytes)->getBuffer(), Fixes)});
    else
      Skipped.push_back(Path);
  }
  // Reporting adds to the list that the fixes are part of.
  for (const std::string &Path : Skipped)
    Diags.report({}, diag::err_cannot_fix, Path);
  return Fixed;
}

} // namespace hlslspv
