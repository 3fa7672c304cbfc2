// Every target against the model. Computed only while it is visible; choosing a row picks it.
#pragma once

#include "core/diagnosis/matrix.h"
#include "core/session/session.h"

#include <QTreeWidget>

namespace opmend {

class TargetsPanel : public QTreeWidget
{
    Q_OBJECT

public:
    explicit TargetsPanel(Session *session, QWidget *parent = nullptr);
    QSize sizeHint() const override { return {600, 110}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void fill(const std::vector<TargetScore> &scores);

    Session *m_session;
    uint64_t m_shownRevision = 0;
    Job m_scoring;
};

} // namespace opmend
