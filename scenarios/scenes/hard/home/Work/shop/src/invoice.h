#pragma once

struct table;

struct invoice {
    int id;
    int state;
    int attempts;
};
