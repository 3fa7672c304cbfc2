// The form for the files and shapes that a model is run on.
#pragma once

#include <QMap>
#include <QString>

class QWidget;

namespace opmend {

class Session;

/// Gives the session's verifier what the user chooses. `texts` keeps the fields, by input, for the
/// next time.
void chooseTestInputs(Session *session, QWidget *parent, QMap<QString, QString> &texts);

} // namespace opmend
