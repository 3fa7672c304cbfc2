// Sets up the locale, fonts and translations, for the window and the subcommands alike.
#pragma once

namespace opmend {

/// To be called right after the application object is constructed.
void setUpApplication();

} // namespace opmend
