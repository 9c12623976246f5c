#include "Sarif.h"

#include "hlslspv/Frontend/Invocation.h"

#include "hlslspv/Basic/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;

namespace hlslspv {

static Object text(StringRef Text) { return Object{{"text", toUTF8(Text)}}; }

static Object artifact(StringRef Path) {
  std::string Uri = llvm::sys::path::is_absolute(Path) ? "file://" : "";
  for (char C : llvm::sys::path::convert_to_slash(Path))
    if (llvm::isAlnum(C) || StringRef("/-._~").contains(C))
      Uri += C;
    else
      Uri += "%" + llvm::toHex(StringRef(&C, 1));
  return Object{{"uri", std::move(Uri)}};
}

static Object region(const SourceSpan &Span) {
  // `#line 0` gives a line that the schema forbids.
  return Object{{"startLine", std::max(Span.Line, 1U)},
                {"startColumn", Span.Column},
                {"endLine", std::max(Span.EndLine, 1U)},
                {"endColumn", Span.EndColumn}};
}

static Object location(const SourceSpan &Span) {
  if (Span.File.empty())
    return {};
  return Object{
      {"physicalLocation", Object{{"artifactLocation", artifact(Span.File)},
                                  {"region", region(Span)}}}};
}

static Object fix(llvm::ArrayRef<Fix> Fixes) {
  Array Replacements;
  for (const Fix &F : Fixes)
    Replacements.push_back(Object{{"deletedRegion", region(F.Span)},
                                  {"insertedContent", text(F.Text)}});
  return Object{
      {"artifactChanges",
       Array{Object{{"artifactLocation", artifact(Fixes[0].Span.File)},
                    {"replacements", std::move(Replacements)}}}}};
}

static Object result(const Message &M) {
  Object Result{{"level", M.Level == Severity::Error     ? "error"
                          : M.Level == Severity::Warning ? "warning"
                                                         : "note"},
                {"message", text(M.Text)}};
  if (!M.Group.empty())
    Result["ruleId"] = M.Group;
  if (!M.Span.File.empty())
    Result["locations"] = Array{location(M.Span)};
  if (!M.Fixes.empty())
    Result["fixes"] = Array{fix(M.Fixes)};
  Array Related;
  for (const Message &Note : M.Notes) {
    Object Place = location(Note.Span);
    Place["id"] = Related.size();
    Place["message"] = text(Note.Text);
    Related.push_back(std::move(Place));
  }
  if (!Related.empty())
    Result["relatedLocations"] = std::move(Related);
  return Result;
}

std::string formatSarif(llvm::ArrayRef<Message> Messages) {
  Array Results;
  for (const Message &M : Messages)
    Results.push_back(result(M));
  Object Driver{{"name", "hlslspv"}, {"version", compilerVersion()}};
  Object Run{{"tool", Object{{"driver", std::move(Driver)}}},
             {"columnKind", "unicodeCodePoints"},
             {"results", std::move(Results)}};
  llvm::json::Value Log =
      Object{{"version", "2.1.0"}, {"runs", Array{std::move(Run)}}};
  return llvm::formatv("{0:2}\n", Log);
}

} // namespace hlslspv
