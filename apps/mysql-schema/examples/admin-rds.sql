# If the server denies KILL, the operator calls mysql.rds_kill, or Azure's mysql.az_kill.
# On MariaDB, ALL includes DELETE HISTORY, which this account lacks. Resources there must list their privileges.
CREATE USER windlass_admin IDENTIFIED BY 'choose a password';
GRANT CREATE USER, PROCESS /*!80036 , ROLE_ADMIN */ ON *.* TO windlass_admin;
GRANT EXECUTE ON PROCEDURE mysql.rds_kill TO windlass_admin;
GRANT SELECT ON mysql.* TO windlass_admin;
GRANT CREATE, SELECT, INSERT, UPDATE, DELETE ON windlass.* TO windlass_admin;
GRANT ALTER, ALTER ROUTINE, CREATE, CREATE ROUTINE, CREATE TEMPORARY TABLES, CREATE VIEW, DELETE, DROP, EVENT,
  EXECUTE, INDEX, INSERT, LOCK TABLES, REFERENCES, SELECT, SHOW VIEW, TRIGGER, UPDATE
  ON `prod\_%`.* TO windlass_admin WITH GRANT OPTION;
