// A picture's colours with their counts. Clicking one asks for the next box that has it.
#pragma once

#include "widgets/drawing/picture.h"

#include <QWidget>

namespace opmend {

class Legend : public QWidget
{
    Q_OBJECT

public:
    explicit Legend(QWidget *parent);
    void setPicture(const Picture &picture);
    /// 0 where there is nothing to list.
    int heightForWidth(int width) const override;

signals:
    void entryClicked(int entry);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    std::vector<Picture::Entry> m_entries;
    Theme m_theme;
};

} // namespace opmend
