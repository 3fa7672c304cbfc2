// Asks where to write a picture.
#pragma once

#include "core/base/text.h"

#include <QFileDialog>

namespace opmend {

/// A name without a suffix gets the proposal's. Empty if the user backs out.
inline QString askForPicturePath(QWidget *parent, const QString &title, const QString &proposal)
{
    QFileDialog dialog(parent, title, proposal, Tr::tr("Pictures (*.svg *.png *.pdf)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(proposal).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace opmend
