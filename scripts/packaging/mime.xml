<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sluice">
    <comment>Sluice project</comment>
    <icon name="@APP_ID@"/>
    <glob pattern="*.sluice"/>
  </mime-type>
</mime-info>
