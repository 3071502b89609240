#pragma once

struct table;

struct reading {
    int id;
    int state;
    int attempts;
};
