#include "Progress.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hlslspv::batch {

static constexpr StringLiteral ClearLine = "\r\x1B[K";

void Progress::drawBar() {
  constexpr uint64_t Width = 30;
  constexpr std::chrono::milliseconds Pause(50);
  auto Now = std::chrono::steady_clock::now();
  if (!ShowsBar || Now < NextDrawing)
    return;
  NextDrawing = Now + Pause;
  std::string Bar(Width * Done / Total, '#');
  Bar.resize(Width, ' ');
  std::string Line = formatv("{0}[{1}] {2}/{3}", ClearLine, Bar, Done, Total);
  if (uint64_t Failed = count(Outcome::Failed))
    Line += formatv(", {0} failed", Failed);
  Errors << Line;
}

void Progress::eraseBar() {
  if (ShowsBar)
    Errors << ClearLine;
  NextDrawing = {};
}

void Progress::add(const JobReport &Report) {
  std::scoped_lock Lock(Mutex);
  ++Done;
  ++count(Report.Result);
  if (!Report.Messages.empty() || !Report.Printed.empty()) {
    eraseBar();
    Errors << Report.Messages;
    Out << Report.Printed;
    Out.flush();
  }
  drawBar();
}

void Progress::mention(const JobReport &Report) {
  std::scoped_lock Lock(Mutex);
  eraseBar();
  Errors << Report.Messages;
}

bool Progress::summarize(Shard Part) {
  eraseBar();
  Errors << "hlslspv: ";
  if (Part.Count > 1)
    Errors << formatv("shard {0}/{1}: ", Part.Number, Part.Count);
  Errors << formatv(
      "{0} job{1}: {2} compiled, {3} shared, {4} up to date, {5} failed", Total,
      Total == 1 ? "" : "s", count(Outcome::Compiled), count(Outcome::Shared),
      count(Outcome::UpToDate), count(Outcome::Failed));
  if (Done < Total)
    Errors << formatv(", {0} left for the next run", Total - Done);
  Errors << '\n';
  return count(Outcome::Failed) == 0 && Done == Total;
}

} // namespace hlslspv::batch
