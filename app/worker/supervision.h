// The child's other job: to stand between Opmend and a toolchain, and leave nothing of it behind.
#pragma once

#include <span>

namespace opmend {

/// The words are FOLDER COUNT WORD... COMMAND..., and end in a null pointer. If the command is cut
/// short, the COUNT words are run and the scratch folder is removed.
[[noreturn]] void superviseToolchain(std::span<char *> words);

} // namespace opmend
