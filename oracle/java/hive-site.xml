<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Everything is kept in the working directory, a temporary folder. -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:memory:metastore;create=true</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <property><name>hive.metastore.try.direct.sql</name><value>false</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>file://${user.dir}/warehouse</value></property>
  <property><name>hive.exec.scratchdir</name><value>${user.dir}/scratch</value></property>
  <property><name>hive.user.install.directory</name><value>file://${user.dir}/install</value></property>
  <property><name>hadoop.tmp.dir</name><value>${user.dir}/hadoop</value></property>

  <!-- Tez runs inside this process and opens no port. -->
  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>hive.cli.tez.initialize.session</name><value>false</value></property>
  <property><name>tez.local.mode</name><value>true</value></property>
  <property><name>tez.local.mode.without.network</name><value>true</value></property>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.am.tez-ui.webservice.enable</name><value>false</value></property>
  <property><name>tez.runtime.optimize.local.fetch</name><value>true</value></property>
  <property><name>tez.session.am.dag.submit.timeout.secs</name><value>-1</value></property>
  <property><name>hive.tez.container.size</name><value>128</value></property>
  <property><name>tez.runtime.io.sort.mb</name><value>8</value></property>
  <property><name>tez.runtime.unordered.output.buffer.size-mb</name><value>8</value></property>
  <property><name>tez.am.inline.task.execution.max-tasks</name><value>1</value></property>

  <!-- Services that a handful of rows has no use for. -->
  <property><name>hive.stats.autogather</name><value>false</value></property>
  <property><name>hive.stats.column.autogather</name><value>false</value></property>
  <property><name>hive.stats.fetch.column.stats</name><value>false</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
  <property><name>hive.query.reexecution.enabled</name><value>false</value></property>
  <property><name>hive.materializedview.rewriting</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.in.place.progress</name><value>false</value></property>

  <!-- The settings that bear on answers. Without vectorization, every function runs as its own class. -->
  <property><name>hive.local.time.zone</name><value>UTC</value></property>
  <property><name>hive.vectorized.execution.enabled</name><value>false</value></property>
  <property><name>list.sink.output.formatter</name><value>Cells</value></property>
</configuration>
