#pragma once

namespace polku {

/// Runs a subcommand, or else opens the window. Returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace polku
