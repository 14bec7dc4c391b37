import Pagoda.Verify

/-! # pagoda-verify

Each certificate is checked by a second run of this program, since a computation in Lean can be
stopped only with its process. Whatever ends that run before it has an answer makes the result
`unknown`. -/

open Pagoda

def usage : String := "\
Usage: pagoda-verify [OPTION...] CERT...
Checks each certificate with a checker that is proved sound. - is standard input.

Options:
  --time SECONDS      give up on a certificate after this long (default 60)
  --memory SIZE       such as 500M or 2G (default: half of the machine's; Linux only)
  --help

The last line is \"valid:\" and the claim, \"invalid:\" and the line and reason, or
\"unknown:\". Exit status: 0 every certificate is valid; 1 a proof is wrong;
2 malformed, unreadable or bad usage; 3 out of time or memory.
To check a signature, use pagoda-check."

/-! ## One certificate -/

def Pagoda.Severity.status : Severity → UInt32 | .wrong => 1 | .malformed => 2 | .unknown => 3

/-- A file's name cannot then pass for a verdict. -/
def harmless (text : String) : String :=
  text.map fun c => if c < ' ' ∨ ('~' < c ∧ c < 'À') then '?' else c

def Pagoda.Fault.report (fault : Fault) : IO UInt32 := do
  let verdict := if fault.severity = .unknown then "unknown" else "invalid"
  let place := if fault.line = 0 then "" else s!"line {fault.line}: "
  IO.println s!"{verdict}: {place}{harmless fault.reason}"
  return fault.severity.status

def printProblem (problem : Problem) : IO Unit := do
  IO.println "The problem, as it was understood:"
  for line in problem.text do IO.println ("  " ++ " ".intercalate line)

def readBytes (path : String) : IO ByteArray := do
  let stream ← if path = "-" then IO.getStdin
    else IO.FS.Stream.ofHandle <$> IO.FS.Handle.mk path .read
  let mut bytes := ByteArray.empty
  repeat
    let chunk ← stream.read 65536
    if chunk.isEmpty then break
    bytes := bytes ++ chunk
    if bytes.size > 2 ^ 31 then throw (.userError "it is larger than the limit of 2 GiB")
  return bytes

def check (path : String) : IO UInt32 := do
  let text ← (decodeText <$> readBytes path).toBaseIO
  match text with
  | .error why =>
    Fault.report ⟨.malformed, s!"cannot be read: {(toString why).takeWhile (· ≠ '\n')}", 0⟩
  | .ok (.error fault) => fault.report
  | .ok (.ok text) =>
    match verify text with
    | .ok statement =>
      printProblem statement.problem
      IO.println s!"valid: {" ".intercalate statement.claim.text}"
      return 0
    | .error fault =>
      if let .ok problem _ := readProblem.run (.start text) then printProblem problem
      fault.report

/-! ## Time and memory -/

structure Settings where
  milliseconds : Nat := 60000
  memory : Option Nat := none
  paths : Array String := #[]

/-- Added to a worker's exit status, to tell an answer from a crash. -/
def answered : UInt32 := 40
def outOfTime : UInt32 := 50
def outOfMemory : UInt32 := 51

/-- The bytes on the line with this heading in one of Linux's files of figures. -/
def bytesIn (file heading : String) : BaseIO (Option Nat) := do
  let text := (← (IO.FS.readFile file).toBaseIO).toOption.getD ""
  let some line := (text.splitOn "\n").find? (·.startsWith heading) | return none
  return (digitsValue (line.toList.filter Char.isDigit) 0).map (1024 * ·)

/-- Ends this process once it is past a limit. -/
def watch (milliseconds : Nat) (memory : Option Nat) : IO Unit := do
  let deadline := (← IO.monoMsNow) + milliseconds
  repeat
    IO.sleep 10
    if (← IO.monoMsNow) ≥ deadline then IO.Process.forceExit outOfTime.toUInt8
    let used ← bytesIn "/proc/self/status" "VmRSS:"
    if memory.any (· < used.getD 0) then IO.Process.forceExit outOfMemory.toUInt8

def work (path : String) (milliseconds : Nat) (memory : Option Nat) : IO UInt32 := do
  discard <| IO.asTask (watch milliseconds memory) .dedicated
  let status ← (check path <* (← IO.getStdout).flush).toBaseIO
  IO.Process.forceExit (status.toOption.elim 1 (answered + ·)).toUInt8

def supervise (settings : Settings) (path : String) : IO UInt32 := do
  let worker ← IO.Process.spawn {
    cmd := (← IO.appPath).toString
    args := #["--worker", path, toString settings.milliseconds, settings.memory.elim "" toString]
    stdout := .piped }
  let output ← worker.stdout.readToEnd
  let status ← worker.wait
  if answered ≤ status ∧ status ≤ answered + 3 then
    IO.print output
    return status - answered
  let reason :=
    if status = outOfTime then "ran out of time"
    else if status = outOfMemory then "ran out of memory"
    else "was ended before it had an answer"
  Fault.report ⟨.unknown, s!"the check {reason}; see --time and --memory", 0⟩

/-! ## The command line -/

def parseMilliseconds (seconds : String) : Option Nat :=
  match seconds.splitOn "." with
  | [whole] => whole.toNat?.map (1000 * ·)
  | [whole, part] => ("0" ++ whole ++ part).toNat?.map (1000 * · / 10 ^ part.length)
  | _ => none

def parseBytes (size : String) : Option Nat :=
  match "KMGT".toList.idxOf? size.back.toUpper with
  | some unit => (size.dropEnd 1).toNat?.map (· * 1024 ^ (unit + 1))
  | none => size.toNat?

def parseOptions (settings : Settings) : List String → Except String Settings
  | [] =>
    if settings.paths.isEmpty then throw "name a certificate, or - for standard input"
    else pure settings
  | "--time" :: seconds :: rest => do
    let some milliseconds := parseMilliseconds seconds
      | throw s!"--time needs seconds, not {seconds}"
    parseOptions { settings with milliseconds } rest
  | "--memory" :: size :: rest => do
    let some memory := parseBytes size | throw s!"--memory needs a size such as 500M, not {size}"
    parseOptions { settings with memory } rest
  | path :: rest =>
    if path ≠ "-" ∧ path.startsWith "-" then throw s!"{path} is not an option, or lacks its value"
    else parseOptions { settings with paths := settings.paths.push path } rest

def checkAll (settings : Settings) : IO UInt32 := do
  let statuses ← settings.paths.mapIdxM fun i path => do
    IO.println s!"{if i = 0 then "" else "\n"}Certificate {harmless path}"
    supervise settings path
  -- A certificate that is known to be bad outweighs one that could not be finished.
  let some worst := [1, 2, 3].find? statuses.contains | return 0
  if statuses.size > 1 then
    IO.println s!"\n{if worst = 3 then "unknown" else "invalid"}: {statuses.countP (· ≠ 0)} of the \
      {statuses.size} certificates were not accepted"
  return worst

def run (arguments : List String) : IO UInt32 := do
  if let ["--worker", path, milliseconds, memory] := arguments then
    return ← work path (milliseconds.toNat?.getD 0) memory.toNat?
  if "--help" ∈ arguments ∨ "-h" ∈ arguments then IO.println usage; return 0
  let memory := (← bytesIn "/proc/meminfo" "MemTotal:").map (· / 2)
  match parseOptions { memory } arguments with
  | .ok settings => checkAll settings
  | .error reason => IO.eprintln s!"pagoda-verify: {harmless reason}; see --help"; return 2

def main (arguments : List String) : IO UInt32 :=
  try run arguments <* (← IO.getStdout).flush
  catch why => IO.eprintln s!"pagoda-verify: {why}"; return 2
