// `opmend` without a subcommand: reads the command line and runs the window.
#pragma once

namespace opmend {

int runWindow(int argc, char **argv);

} // namespace opmend
