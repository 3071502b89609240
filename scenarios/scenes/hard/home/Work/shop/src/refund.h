#pragma once

struct table;

struct refund {
    int id;
    int state;
    int attempts;
};
