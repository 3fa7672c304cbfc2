// The toolbar's list of targets.
#pragma once

#include "core/session/session.h"

#include <QComboBox>

namespace opmend {

/// Reads the profiles in the background, so that they do not delay the first picture.
class TargetSelector : public QComboBox
{
    Q_OBJECT

public:
    explicit TargetSelector(Session *session, QWidget *parent = nullptr);

private:
    void fill();

    Session *m_session;
    std::vector<ProfilePtr> m_known;
    std::vector<ProfilePtr> m_listed;
    Job m_reading;
};

} // namespace opmend
